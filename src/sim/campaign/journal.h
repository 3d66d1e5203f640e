// A campaign's finished trials, one line of JSON each, after a line that says whose they are. Lines are only ever
// appended, so a crash can tear no more than the last.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "base/status.h"
#include "sim/campaign/trial.h"

namespace podsim::sim {

using Trials = std::vector<std::vector<Trial>>;  // by point and index

// Adds its trials to those at hand, and counts none twice.
Status read_journal(const std::string& path, const std::string& identity, Trials& trials, Warnings& warnings);

std::string journal_line(int point, std::int64_t index, const Trial& trial);

class Journal {
 public:
  // Reads it, or starts it. One that is refused is not changed.
  Status open(const std::string& path, const std::string& identity, Trials& trials, Warnings& warnings);
  Status append(const std::string& lines);
  // Onto the disk itself.
  Status sync();

 private:
  struct Closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  Status unwritable() const;

  std::string path_;
  std::unique_ptr<std::FILE, Closer> file_;
};

}  // namespace podsim::sim
