// The search for a certificate of a torus's least cut: a linear program, to which violated inequalities are added.
#pragma once

#include <cmath>

#include "topology/measures/cut_certificate.h"

namespace podsim::topology {

// An effort of 1 takes up to about half a second. It ends sooner once the bound is above `enough` links. Nothing that
// it does needs to be trusted, since CutProblem::bound_by() judges the result.
CutCertificate seek_certificate(const CutProblem& problem, double effort, double enough = HUGE_VAL);

}  // namespace podsim::topology
