// The meshes on which a model can be trained.
#pragma once

#include "base/machine.h"
#include "topology/network.h"
#include "workloads/models/model.h"

namespace podsim::sim {

// "fsdp=16,model=4"
std::string mesh_text(const workloads::MeshSizes& mesh);

// All that divide the model, the most sensible first: those that keep a gathered layer small and that JAX can lay, and
// of those the ones with the least data and model parallelism. It is an error if there is none.
Result<std::vector<workloads::MeshSizes>> meshes_for(const workloads::Model& model, const Machine& machine,
                                                     const topology::Network& network);
bool needs_split_axes(const topology::Network& network, const workloads::MeshSizes& mesh);

// The user's, or without one the most sensible.
Result<workloads::MeshSizes> chosen_mesh(const workloads::Model& model, const Machine& machine,
                                         const topology::Network& network, const std::string& text);

}  // namespace podsim::sim
