#include "interconnect/loads/patterns.h"

#include <array>

#include <bit>
#include <cmath>
#include <numeric>
#include "base/random.h"
#include "base/text.h"

namespace podsim::interconnect {
namespace {

template <typename Destination>
Traffic one_message_each(const Network& network, Destination destination_of) {
  std::vector<Demand> demands;
  for (const ChipId src : network.live_chips()) {
    if (const ChipId dst = destination_of(src); network.is_alive(dst)) demands.push_back({src, dst});
  }
  return Traffic::of(network, std::move(demands));
}

Result<Traffic> all_to_all(const Network& /*network*/, const PatternOptions& /*options*/) {
  return Traffic::all_to_all();
}

Result<Traffic> uniform(const Network& network, const PatternOptions& /*options*/) {
  return Traffic::all_to_all(1.0 / std::max(1, count_of(network.live_chips()) - 1));
}

// Neighbours are those of the slice as wired: a dead link's two chips still talk.
Result<Traffic> neighbour(const Network& network, const PatternOptions& /*options*/) {
  std::vector<Demand> demands;
  for (const topology::Link& link : network.slice().links) {
    if (!network.is_alive(link.ends[0]) || !network.is_alive(link.ends[1])) continue;
    demands.insert(demands.end(), {{link.ends[0], link.ends[1]}, {link.ends[1], link.ends[0]}});
  }
  return Traffic::of(network, std::move(demands));
}

// On 64 chips this swaps the upper and lower three bits of the id; on 8x8, x and y.
Result<Traffic> transpose(const Network& network, const PatternOptions& /*options*/) {
  const int chips = network.chip_count();
  int rows = 1;
  for (int divisor = 1; divisor * divisor <= chips; ++divisor) {
    if (chips % divisor == 0) rows = divisor;
  }
  const int columns = chips / rows;
  return one_message_each(network, [&](ChipId src) { return ChipId{src % columns * rows + src / columns}; });
}

Result<Traffic> tornado(const Network& network, const PatternOptions& /*options*/) {
  PODSIM_ASSIGN(const Shape shape, network.slice().shape_for("tornado"));
  return one_message_each(network, [&](ChipId src) {
    Coordinates at = shape.coordinates(src);
    for (int axis = 0; axis < kAxes; ++axis) at[axis] = (at[axis] + (shape.sides[axis] - 1) / 2) % shape.sides[axis];
    return shape.chip_at(at);
  });
}

Result<Traffic> bit_complement(const Network& network, const PatternOptions& /*options*/) {
  return one_message_each(network, [&](ChipId src) { return ChipId{network.chip_count() - 1 - src}; });
}

// Shuffles until no chip sends to itself, which takes e tries on average.
Result<Traffic> random_permutation(const Network& network, const PatternOptions& options) {
  const std::vector<ChipId>& chips = network.live_chips();
  std::vector<ChipId> destinations = chips;
  Random random(options.seed);
  while (chips.size() > 1 && !std::equal(chips.begin(), chips.end(), destinations.begin(), std::not_equal_to())) {
    random.shuffle(destinations);
  }
  size_t next = 0;
  return one_message_each(network, [&](ChipId) { return destinations[next++]; });
}

Result<Traffic> hotspot(const Network& network, const PatternOptions& options) {
  if (!network.is_alive(options.hotspot)) {
    return bad_input("the hotspot, {}, is dead; choose another with --hotspot",
                     network.slice().chip_list({options.hotspot}));
  }
  return one_message_each(network, [&](ChipId) { return options.hotspot; });
}

// Bit b of the destination is bit from(b, bits) of the source.
template <typename From>
Result<Traffic> by_bits(const Network& network, From from) {
  const auto chips = static_cast<unsigned>(network.chip_count());
  if (!std::has_single_bit(chips))
    return bad_input(
        "this pattern moves the bits of ids, so it needs a power of two of chips, and {} has {}; choose another "
        "pattern or slice",
        network.slice().name, chips);
  const int bits = std::countr_zero(chips);
  return one_message_each(network, [&](ChipId src) {
    int dst = 0;
    for (int bit = 0; bit < bits; ++bit) dst |= (src >> from(bit, bits) & 1) << bit;
    return ChipId{dst};
  });
}

Result<Traffic> bit_reverse(const Network& network, const PatternOptions& /*options*/) {
  return by_bits(network, [](int bit, int bits) { return bits - 1 - bit; });
}

Result<Traffic> perfect_shuffle(const Network& network, const PatternOptions& /*options*/) {
  return by_bits(network, [](int bit, int bits) { return (bit + bits - 1) % bits; });
}

Result<Traffic> butterfly(const Network& network, const PatternOptions& /*options*/) {
  return by_bits(network, [](int bit, int bits) { return bit == 0 || bit == bits - 1 ? bits - 1 - bit : bit; });
}

Result<Traffic> zipf(const Network& network, const PatternOptions& options) {
  const std::vector<ChipId>& chips = network.live_chips();
  const std::vector<double> shares = zipf_shares(count_of(chips), options.skew);
  std::vector<Demand> demands;
  demands.reserve(chips.size() * chips.size());
  for (const ChipId src : chips) {
    for (size_t rank = 0; rank < chips.size(); ++rank) demands.push_back({src, chips[rank], shares[rank]});
  }
  return Traffic::of(network, std::move(demands));
}

constexpr std::array kPatterns{
    Pattern{"all-to-all", "One message from every chip to every other", all_to_all},
    Pattern{"uniform", "One message from every chip, divided evenly among the others", uniform},
    Pattern{"neighbour", "One message each way between the ends of every link", neighbour},
    Pattern{"transpose", "Ids form the squarest matrix; row r, column c sends to row c, column r", transpose},
    Pattern{"tornado", "Just under half way round every axis: x to x + ceil(X/2) - 1", tornado},
    Pattern{"bit-complement", "Chip i to chip N - 1 - i, its mirror image", bit_complement},
    Pattern{"random-permutation", "Each chip to one other, drawn with --seed", random_permutation, true},
    Pattern{"hotspot", "Every chip to one, chosen with --hotspot", hotspot},
    Pattern{"bit-reverse", "To the id with its bits in reverse order", bit_reverse},
    Pattern{"shuffle", "To the id with its bits rotated left by one", perfect_shuffle},
    Pattern{"butterfly", "To the id with its highest and lowest bits swapped", butterfly},
    Pattern{"zipf", "All-to-all in which the r-th chip receives in proportion to r to the power of minus --skew", zipf},
};

constexpr std::array<std::array<std::string_view, 2>, 2> kOtherNames{
    {{"neighbor", "neighbour"}, {"permutation", "random-permutation"}}};

}  // namespace

std::vector<double> zipf_shares(int count, double skew) {
  std::vector<double> shares;
  for (int rank = 1; rank <= count; ++rank) shares.push_back(std::pow(rank, -skew));
  const double mean = std::accumulate(shares.begin(), shares.end(), 0.0) / count;
  for (double& share : shares) share /= mean;
  return shares;
}

Result<double> parse_skew(std::string_view text) {
  constexpr double kMostSkew = 10;
  const double skew = to_number(text).value_or(-1);
  if (skew >= 0 && skew <= kMostSkew) return skew;
  return bad_input("{} is not a number from 0, which is even, to {}", quote(text), kMostSkew);
}

std::span<const Pattern> patterns() { return kPatterns; }

Result<const Pattern*> find_pattern(std::string_view name) {
  for (const auto& [other, usual] : kOtherNames) {
    if (same_name(name, other)) name = usual;
  }
  return find_named(kPatterns, "pattern", name);
}

}  // namespace podsim::interconnect
