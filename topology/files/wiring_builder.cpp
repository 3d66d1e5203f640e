#include "topology/files/wiring_builder.h"

#include <algorithm>

#include "base/format.h"
#include "base/limits.h"
#include "base/quantities.h"
#include "base/text.h"

namespace podsim::topology {
namespace {

// A file that spells out a mesh, torus or twisted torus gets that wiring's routes and closed forms.
void recognise_grid(Slice& slice, const Shape& shape) {
  for (const std::optional<Grid>& grid : {Grid::twisted(shape), {Grid::torus(shape)}, {Grid::mesh(shape)}}) {
    if (!grid) continue;
    Slice regular = Slice::of_grid(slice.name, *grid, slice.link_rate);
    bool same = regular.links.size() == slice.links.size();
    for (Link& link : regular.links) {
      const ChannelId listed = slice.channel_at(link.ends[0], link.ports[0]);
      same = same && listed != kNoChannel && slice.head(listed) == link.ends[1] &&
             slice.port_of(reverse(listed)) == link.ports[1];
      if (!same) break;
      const Link& own = slice.links[link_of(listed)];
      link = {link.ends, link.ports, own.speed, own.latency, own.has_own_rate};
    }
    if (!same) continue;
    slice.links = std::move(regular.links);
    slice.port_channels = std::move(regular.port_channels);
    slice.grid = grid;
    return;
  }
}

}  // namespace

Status WiringBuilder::set_property(std::string_view name, std::string_view value) {
  if (name == "shape") {
    PODSIM_ASSIGN(const Shape shape, parse_shape(value));
    if (shape_ && *shape_ != shape) return bad_input("a second shape; keep one");
    if (!shape_ && !links_.empty()) return bad_input("the shape comes after the first link; move it to the top");
    shape_ = shape;
    chips_ = std::max(chips_, shape.chips());
    return ok();
  }
  for (const std::string_view word : words(value)) {
    PODSIM_ASSIGN(const std::int64_t id, parse_integer(word, 0, kMaxChips - 1));
    dead_.push_back(ChipId{static_cast<int>(id)});
    PODSIM_TRY(add_chip(dead_.back()));
  }
  return ok();
}

Status WiringBuilder::add_chip(ChipId chip) {
  if (shape_ && chip >= shape_->chips()) {
    return bad_input("chip {} is outside the shape {}, whose ids run from 0 to {}", chip, shape_->name(),
                     shape_->chips() - 1);
  }
  chips_ = std::max(chips_, chip + 1);
  return ok();
}

// With a shape, ports are directions. Without one they are labels, which only tell parallel links apart.
Status WiringBuilder::name_ports(ListedLink& link) const {
  const bool has_ports = !link.ports[0].empty();
  if (has_ports == link.ports[1].empty()) return bad_input("one port is missing; give both src_port and dst_port");
  if (!links_.empty() && has_ports == links_[0].ports[0].empty()) {
    return bad_input("this link has {}ports, unlike that on line {}; give ports for all links or for none",
                     has_ports ? "" : "no ", links_[0].line);
  }
  for (std::string& name : link.ports) {
    if (!has_ports || !shape_) continue;
    PODSIM_ASSIGN(const Port port, parse_port(name));
    name = port_name(port);
  }
  return ok();
}

Status WiringBuilder::note_repeat(const ListedLink& link, const ListedLink& earlier) {
  if (link.rate.value_or(default_rate_) != earlier.rate.value_or(default_rate_) || link.latency != earlier.latency) {
    return bad_input("line {} gives the link {}-{} another rate or latency; a link has one for both directions",
                     earlier.line, link.ends[0], link.ends[1]);
  }
  if (repeats_++ == 0) {
    first_repeat_ = fmt::format("{}:{}: the link {}-{} repeats line {}", path_, link.line, link.ends[0], link.ends[1],
                                earlier.line);
  }
  return ok();
}

Status WiringBuilder::add_link(ListedLink link) {
  if (link.ends[0] == link.ends[1]) return bad_input("chip {} is linked to itself; remove that link", link.ends[0]);
  if (link.rate && (link.rate->value < 1e6 || link.rate->value > 1e15)) {
    return bad_input("a rate of {} is out of range; give 1 MB/s to 1 PB/s, as in 45GB/s, and leave dead links out",
                     format_rate(*link.rate));
  }
  if (link.latency && *link.latency > Seconds{1})
    return bad_input("a latency of {} is out of range; give up to 1 s, as in 5e-7 or 500ns",
                     format_time(*link.latency));
  PODSIM_TRY(name_ports(link));
  const auto socket = [](const ListedLink& of, int end) {
    return std::pair<int, std::string>(of.ends[end],
                                       of.ports[end].empty() ? std::to_string(of.ends[1 - end]) : of.ports[end]);
  };
  for (const int end : {0, 1}) {
    PODSIM_TRY(add_chip(link.ends[end]));
    const auto taken = link_at_.find(socket(link, end));
    if (taken == link_at_.end()) continue;
    const ListedLink& earlier = links_[taken->second];
    if (std::minmax({socket(link, 0), socket(link, 1)}) == std::minmax({socket(earlier, 0), socket(earlier, 1)})) {
      return note_repeat(link, earlier);
    }
    return bad_input("port {} of chip {} already has the link on line {}; a port takes one link",
                     quote(link.ports[end]), link.ends[end], earlier.line);
  }
  if (links_.size() == kMaxLinks)
    return bad_input("more than {}, the most that podsim takes", counted(kMaxLinks, "link"));
  for (const int end : {0, 1}) {
    link_at_[socket(link, end)] = count_of(links_);
    if (++links_of_chip_[link.ends[end]] > kMaxChips) {
      return bad_input("chip {} has more than {}, the most that podsim takes", link.ends[end],
                       counted(kMaxChips, "link"));
    }
  }
  links_.push_back(std::move(link));
  return ok();
}

Status WiringBuilder::check_every_chip_is_linked(const Slice& slice) const {
  std::vector<bool> linked(chips_);
  for (const Link& link : slice.links) linked[link.ends[0]] = linked[link.ends[1]] = true;
  for (const ChipId chip : dead_) linked[chip] = true;
  std::vector<ChipId> alone;
  for (const ChipId chip : Ids<ChipId>(chips_)) {
    if (!linked[chip]) alone.push_back(chip);
  }
  if (alone.empty() || (alone.size() == 1 && slice.links.empty())) return ok();
  return bad_input(
      "{}: no link reaches {}; number the chips from 0 without gaps, or mark those with a line '# dead {}'", path_,
      slice.chip_list(alone), alone[0]);
}

Result<Slice> WiringBuilder::finish(Warnings& warnings) const {
  if (links_.empty() && chips_ == 0)
    return bad_input("{}:1: no links; give a row for each, under the header src,dst", path_);
  Slice slice{.name = path_, .chips = chips_, .from_file = true, .absent_chips = dead_, .shape = shape_};
  if (shape_ && chips_ > shape_->chips())
    return bad_input("{}: a chip is outside the shape {}; correct one", path_, shape_->name());
  slice.link_rate = links_.empty() ? default_rate_ : Rate{};
  for (const ListedLink& link : links_) slice.link_rate = std::max(slice.link_rate, link.rate.value_or(default_rate_));
  const bool has_ports = shape_ && (links_.empty() || !links_[0].ports[0].empty());
  for (const ListedLink& listed : links_) {
    Link& link = slice.links.emplace_back(Link{.ends = listed.ends,
                                               .speed = listed.rate.value_or(default_rate_) / slice.link_rate,
                                               .latency = listed.latency,
                                               .has_own_rate = listed.rate.has_value()});
    if (link.speed < kMinLinkSpeed) {
      return bad_input("{}:{}: this link is over a million times slower than the fastest; leave it out", path_,
                       listed.line);
    }
    if (has_ports) link.ports = {*parse_port(listed.ports[0]), *parse_port(listed.ports[1])};
  }
  // Routes break ties by the order of the links, which must not depend on that of the rows.
  for (Link& link : slice.links) {
    if (link.ends[0] < link.ends[1]) continue;
    std::swap(link.ends[0], link.ends[1]);
    std::swap(link.ports[0], link.ports[1]);
  }
  std::sort(slice.links.begin(), slice.links.end(), [](const Link& a, const Link& b) {
    return std::tie(a.ends, a.ports, a.speed, a.latency) < std::tie(b.ends, b.ports, b.speed, b.latency);
  });
  PODSIM_TRY(check_every_chip_is_linked(slice));
  if (shape_ && has_ports) {
    slice.index_ports();
    recognise_grid(slice, *shape_);
  }
  const auto lacks_rate = [](const ListedLink& link) { return !link.rate; };
  if (const auto bare = std::find_if(links_.begin(), links_.end(), lacks_rate);
      bare != links_.end() && !std::all_of(links_.begin(), links_.end(), lacks_rate)) {
    warnings.push_back(fmt::format("{}:{}: this link has no rate, unlike others; such links get link.rate, {}", path_,
                                   bare->line, format_rate(default_rate_)));
  }
  if (repeats_ > 0) {
    warnings.push_back(fmt::format("{} and counts once ({} in all); parallel links need src_port and dst_port",
                                   first_repeat_, counted(repeats_, "repeat")));
  }
  return slice;
}

}  // namespace podsim::topology
