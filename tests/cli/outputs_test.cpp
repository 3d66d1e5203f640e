#include "base/files/text_file.h"
#include "support/testing.h"
#include "support/transcript.h"

namespace podsim::testing {

TEST_CASE("A page or trace replaces only an empty file or one of its own kind") {
  const Scratch scratch;
  scratch.write("page", "");
  for (int twice = 0; twice < 2; ++twice) REQUIRE(run_podsim("run copy --html page --trace trace").exit_code == 0);
  scratch.write("log", "step 1\n");
  scratch.write("other_page", "<!doctype html>\n<title>podsim</title>");
  scratch.write("other_trace", R"({"displayTimeUnit": "ns", "traceEvents": []})");
  std::filesystem::create_symlink("log", "link");
  for (const auto& [option, name] : {std::pair("--html", "log"),
                                     {"--html", "link"},
                                     {"--html", "other_page"},
                                     {"--html", "trace"},
                                     {"--trace", "page"},
                                     {"--trace", "other_trace"}}) {
    const std::string before = must(read_text_file(name));
    check_refuses(fmt::format("run copy {} {}", option, name), fmt::format("{} exists", name));
    CHECK(must(read_text_file(name)) == before);
  }
}

TEST_CASE("Two outputs cannot share a file, however it is spelt") {
  const Scratch scratch;
  check_refuses("campaign each-switch --journal new --html ./new", "both name");
  check_refuses("run copy --trace new --html ./new", "both name");
  CHECK(std::filesystem::is_empty("."));
}

}  // namespace podsim::testing
