// The meshes on which a model can be trained.
#pragma once

#include "base/machine.h"
#include "programs/models/model.h"
#include "topology/device_mesh.h"
#include "topology/network.h"

namespace podsim::sim {

topology::MeshAxes axes_of(const models::MeshSizes& mesh);

// All that divide the model, the most sensible first: those that keep a gathered layer small and that JAX can lay, and
// of those the ones with the least data and model parallelism. It is an error if there is none.
Result<std::vector<models::MeshSizes>> meshes_for(const models::Model& model, const Machine& machine,
                                                  const topology::Network& network);
bool needs_split_axes(const topology::Network& network, const models::MeshSizes& mesh);

// The user's, or without one the most sensible.
Result<models::MeshSizes> chosen_mesh(const models::Model& model, const Machine& machine,
                                      const topology::Network& network, const topology::MeshAxes& given);

}  // namespace podsim::sim
