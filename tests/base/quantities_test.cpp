#include "base/quantities.h"

#include "base/format.h"
#include "support/testing.h"

namespace podsim::testing {

TEST_CASE("Sizes are read in every usual spelling") {
  const std::vector<std::pair<const char*, std::int64_t>> sizes{
      {"4096", 4096},      {"4KiB", 4096},         {"4 kib", 4096},        {"4K", 4096},
      {"4kB", 4000},       {"1GB", 1'000'000'000}, {"1G", 1 << 30},        {"1B", 1},
      {"1.5MiB", 3 << 19}, {"8m", 8 << 20},        {"1e9", 1'000'000'000}, {"1PiB", 1LL << 50}};
  for (const auto& [text, bytes] : sizes) {
    CAPTURE(text);
    CHECK(must(parse_bytes(text)).value == bytes);
  }
}

TEST_CASE("A size that is empty, too large or open to misreading is refused with the reason") {
  const std::vector<std::pair<const char*, const char*>> refusals{
      {"0", "at least 1"},       {"-4", "negative"},    {"1e30", "largest"}, {"1e999", "not a quantity"},
      {"nan", "not a quantity"}, {"4Gb", "bits"},       {"1.5", "whole"},    {"4 apples", "unit"},
      {"1,048,576", "comma"},    {"", "not a quantity"}};
  for (const auto& [text, reason] : refusals) check_refused(parse_bytes(text), reason);
}

TEST_CASE("Lists and doubling ranges give one size each") {
  CHECK(must(parse_byte_list("1KiB..8KiB,3MB")) == std::vector<Bytes>{{1024}, {2048}, {4096}, {8192}, {3'000'000}});
  CHECK(must(parse_byte_list("3..20")) == std::vector<Bytes>{{3}, {6}, {12}});
  CHECK(must(parse_byte_list("1024,4096")).size() == 2);
  for (const char* text : {"1,048,576", "1,5GiB", "1,024KiB"})
    check_refused(parse_byte_list(text), "one number or a list");
  check_refused(parse_byte_list("1GiB..1KiB"), "backwards");
}

TEST_CASE("Rates are in bytes and times need a unit") {
  CHECK(must(parse_rate("45GB/s")).value == 45e9);
  CHECK(must(parse_rate("4.5e10")).value == 45e9);
  CHECK(must(parse_rate("1 GiB/s")).value == 1 << 30);
  for (const char* text : {"400Gb/s", "400Gbps", "400gb/s"}) check_refused(parse_rate(text), "bits");
  check_refused(parse_rate("45G"), "no rate");
  CHECK(must(parse_time("50µs")).value == about(50e-6));
  CHECK(must(parse_time("0")).value == 0);
  check_refused(parse_time("5"), "needs a unit");
}

TEST_CASE("Quantities are shown in a unit that reads well") {
  CHECK(format_count(-1234567) == "-1,234,567");
  CHECK(format_bytes(Bytes{3 << 19}) == "1.5 MiB");
  CHECK(format_rate(Rate{43.4e9}) == "43.4 GB/s");
  CHECK(format_time(Seconds{999.99e-6}) == "1 ms");
  CHECK(format_number(73.33333) == "73.33");
  CHECK(format_number(8192) == "8,192");
}

}  // namespace podsim::testing
