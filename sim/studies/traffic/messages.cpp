#include "sim/studies/traffic/messages.h"

#include "base/text.h"

namespace podsim::sim {

using namespace interconnect;

bool is_random_pattern(const TrafficSpec& spec) {
  const Result<const Pattern*> pattern = find_pattern(spec.pattern);
  return !spec.demands && pattern.ok() && (*pattern)->is_random;
}

Result<Messages> choose_messages(const TrafficSpec& spec, const Network& network, Context& context) {
  constexpr Bytes kUsualSize{1 << 20};
  const bool is_curve = spec.loads.has_value();
  if (is_curve && spec.model == NetworkModelKind::kLoads)
    return bad_input("--load needs queues, which the kernel model lacks; add --model sim");

  Messages messages{
      .name = spec.pattern,
      .options = {static_cast<std::uint64_t>(context.seed), network.live_chips()[0], spec.skew.value_or(1)}};
  if (spec.demands) {
    PODSIM_TRY(check_demands(network, *spec.demands));
    messages.rows.demands = *spec.demands;
  } else if (const NumberArray* matrix = context.files().array_given_as(spec.pattern)) {
    PODSIM_ASSIGN(messages.rows.demands, demands_in(network, *matrix));
  } else if (const Result<const Pattern*> pattern = find_pattern(spec.pattern);
             pattern.ok() || !context.files().is_meant(spec.pattern)) {
    PODSIM_ASSIGN(messages.pattern, pattern);
    messages.name = messages.pattern->name;
  } else {
    PODSIM_ASSIGN(messages.rows, read_traffic(network, spec.pattern, context.warnings, context.files()));
  }

  if (is_curve && (!messages.rows.starts.empty() || messages.rows.job_names.size() > 1))
    return bad_option("load", "it draws its own start times, for one job; remove the columns start and job from {}",
                      spec.pattern);
  if (spec.hotspot) {
    PODSIM_ASSIGN(messages.options.hotspot, about("hotspot", network.slice().parse_chip(*spec.hotspot)));
  }
  if (messages.pattern != nullptr || is_curve) {
    messages.size = spec.message.value_or(is_curve ? context.machine().packet_size : kUsualSize);
  } else if (spec.message) {
    return concerning("message-bytes",
                      bad_input("--message-bytes goes with a pattern; a file gives its own bytes, so leave it out"));
  }
  return messages;
}

Options pattern_options(TrafficSpec& spec) {
  return {option("hotspot", "CHIP", "Where the pattern hotspot sends (default: the first live chip)", spec.hotspot),
          option("skew", "EXPONENT", "Of the pattern zipf; 0 is even (default: 1)", spec.skew, parse_skew)};
}

Uses with_pattern_uses(Uses uses, const TrafficSpec& spec) {
  uses.seed |= is_random_pattern(spec);
  uses = uses.refusing({{"hotspot", spec.hotspot && !same_name(spec.pattern, "hotspot")}},
                       "goes with the pattern hotspot; leave it out");
  return uses.refusing({{"skew", spec.skew && !same_name(spec.pattern, "zipf")}},
                       "goes with the pattern zipf; leave it out");
}

}  // namespace podsim::sim
