#include "base/files/number_file.h"

#include "support/testing.h"

namespace podsim::testing {
namespace {

Result<std::vector<double>> four_numbers(const std::string& text, Warnings& warnings) {
  return read_numbers(LineReader("x.csv", text), 4, "x", [](double) { return ok(); }, warnings);
}

}  // namespace

TEST_CASE("Numbers read the same with a header or an index") {
  for (const char* text : {"5 6.5 7 8", "# x\n5\n6.5\n7\n8\n", "0\n5\n6.5\n7\n8\n", "0,1\n5,6.5\n7,8\n",
                           "a;b\n5;6,5\n7;8\n", ",0\n0,5\n1,6.5\n2,7\n3,8\n", ",a,b\n0,5,6.5\n1,7,8\n",
                           "index,a\n0,5\n1,6.5\n2,7\n3,8\n", "Unnamed: 0,0,1\n0,5,6.5\n1,7,8\n"}) {
    CAPTURE(text);
    Warnings warnings;
    CHECK(must(four_numbers(text, warnings)) == std::vector<double>{5, 6.5, 7, 8});
  }
}

TEST_CASE("A mistyped number in the first row is no header") {
  Warnings warnings;
  CHECK_FALSE(four_numbers("1.5f\n5\n6\n7\n8\n", warnings).ok());
}

TEST_CASE("A first row that may be pandas' header is never taken in silence") {
  Warnings warnings;
  CHECK(must(four_numbers("# counts\n0\n1\n2\n3\n", warnings)) == std::vector<double>{0, 1, 2, 3});
  CHECK(must(four_numbers("0,1,2,3\n", warnings)) == std::vector<double>{0, 1, 2, 3});
  CHECK(warnings.empty());
  CHECK(must(four_numbers("0\n5\n6\n7\n", warnings)) == std::vector<double>{0, 5, 6, 7});
  CHECK(warnings.size() == 1);
  check_refused(four_numbers("0\n5\n6\n", warnings), "ends after 3 numbers");
  check_refused(four_numbers("0,1\n5,6\n7\n", warnings), "more numbers than the 4");
}

}  // namespace podsim::testing
