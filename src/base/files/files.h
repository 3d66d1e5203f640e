// The one way in which users' input files are opened.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/files/text_file.h"

namespace podsim {

// By default a name is a path, and every opening reads the disk. Copies share what has been opened, and any number of
// threads may use them.
class Files {
 public:
  // Looks in this folder first, and keeps each file as it was when first opened. A campaign's trials therefore all see
  // the content that its journal has a fingerprint of.
  static Files kept_from(const std::string& folder);

  bool exists(const std::string& name) const;
  // Whether an argument that may be a name or a path is meant as a path: such a file exists, or it has a slash or an
  // extension.
  bool is_meant(const std::string& argument) const;

  Result<LineReader> open(const std::string& name, std::int64_t most_bytes = kMaxFileBytes) const;
  Result<std::string> read(const std::string& name) const;
  // For a name that was typed on the command line: it is a path, whatever the folder holds.
  Status keep_as_typed(const std::string& name) const;

  struct Kept {
    std::string path;
    std::string fingerprint;
  };
  // By name.
  std::map<std::string, Kept> kept() const;

 private:
  struct Store;

  std::string path_of(const std::string& name) const;
  Result<LineReader> keep(const std::string& name, const std::string& path, std::int64_t most_bytes) const;

  std::shared_ptr<Store> store_;
};

}  // namespace podsim
