#include "base/files/npy_file.h"

#include <sstream>

#include "support/testing.h"

namespace podsim::testing {
namespace {

using namespace std::string_literals;

// Version 1 of the format: the magic, the header's length in two bytes, the header, and the elements.
std::string npy_of(const std::string& dtype, const char* is_fortran, const char* shape, const std::string& elements) {
  const std::string header =
      fmt::format("{{'descr': '{}', 'fortran_order': {}, 'shape': {}, }}\n", dtype, is_fortran, shape);
  return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + elements;
}

std::vector<double> npy_values(const std::string& bytes) { return must(parse_npy("x.npy", bytes)).values; }

}  // namespace

TEST_CASE("An array file is read in either order of bytes and of dimensions") {
  CHECK(npy_values(npy_of("<i2", "False", "(2,)", "\1\2\xff\xff")) == std::vector<double>{513, -1});
  CHECK(npy_values(npy_of(">u2", "False", "(2,)", "\1\2\xff\xff")) == std::vector<double>{258, 65535});
  CHECK(npy_values(npy_of("<f4", "False", "()", "\0\0\xc0\x3f"s)) == std::vector<double>{1.5});
  CHECK(npy_values(npy_of("|i1", "True", "(2, 3)", "\1\2\3\4\5\6")) == std::vector<double>{1, 3, 5, 2, 4, 6});
  // NumPy stores JAX's bfloat16 as two bytes of no type.
  CHECK(npy_values(npy_of("<V2", "False", "(1,)", "\xc0\x3f")) == std::vector<double>{1.5});
}

TEST_CASE("An array is written as NumPy does it") {
  std::ostringstream out;
  write_npy({{2, 1}, {1, -2}, "int32"}, out);
  const std::string bytes = out.str();
  CHECK(bytes.starts_with("\x93NUMPY\1\0"s));
  CHECK(bytes.find("'descr': '<i4'") != std::string::npos);
  CHECK(bytes.ends_with("\n\1\0\0\0\xfe\xff\xff\xff"s));
  CHECK((bytes.size() - 8) % 64 == 0);
  CHECK(must(parse_npy("x.npy", bytes)).shape == std::vector<std::int64_t>{2, 1});
}

TEST_CASE("A file that is cut short or holds no numbers is refused by name") {
  for (const std::string& bytes : {npy_of("<f4", "False", "(2,)", "1234"), npy_of("|O", "False", "(1,)", "12345678"),
                                   npy_of("<f4", "False", "(99999999999, 99999999999)", ""), "PK\3\4"s, ""s})
    check_refused(parse_npy("x.npy", bytes), "x.npy");
}

}  // namespace podsim::testing
