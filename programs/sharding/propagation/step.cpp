#include "programs/sharding/propagation/step.h"

#include <algorithm>

#include "base/units.h"

namespace podsim::sharding {
namespace {

class Stepper {
 public:
  Stepper(const Step& step, const Strategy& strategy)
      : step_(&step), rule_(step.rule), strategy_(strategy), offers_(rule_->factors.size()) {
    for (size_t tensor = 0; tensor < step.tensors.size(); ++tensor)
      projections_.push_back(project(*rule_, rule_->tensors[tensor], *step.tensors[tensor]));
  }

  void run(absl::FunctionRef<void(const Growth&)> grow) {
    absl::InlinedVector<int, 6> order;
    for (int factor = 0; factor < count_of(offers_); ++factor) {
      offers_[factor] = offer_for(factor);
      if (!offers_[factor].axes.empty()) order.push_back(factor);
    }
    std::sort(order.begin(), order.end(), [&](int a, int b) { return rank_of(a) < rank_of(b); });
    const int tensors = count_of(projections_);
    for (const int factor : strategy_.is_basic ? order : decltype(order)()) {
      for (int tensor = 0; tensor < tensors; ++tensor)
        offers_[factor].axes = fitting(offers_[factor].axes, tensor, factor);
    }
    for (int turn = 0; turn < tensors && !order.empty(); ++turn) serve((rule_->operands + turn) % tensors, order, grow);
  }

 private:
  struct Offer {
    Axes axes;
    int source = 0;  // the first of the largest tensors that have them
    double size = 0;
  };

  const Axes* axes_of(int tensor, int factor) const {
    const int place = place_of(rule_->tensors[tensor], factor);
    return place < 0 ? nullptr : &projections_[tensor][place].axes;
  }

  // The longest list that agrees with every tensor's. After a disagreement it grows no more.
  Offer offer_for(int factor) const {
    const Factor& own = rule_->factors[factor];
    const Direction direction = own.kind == FactorKind::kPassThrough ? step_->along_pass_through : step_->along_any;
    Offer offer;
    if (own.is_blocked || direction == kNoWay ||
        (strategy_.is_conservative && (own.kind == FactorKind::kPermutation || own.is_joined)))
      return offer;
    const int tensors = count_of(projections_);
    bool may_grow = true;
    for (int turn = 0; turn < tensors; ++turn) {
      const int tensor = direction == kBackward ? (rule_->operands + turn) % tensors : turn;
      const Axes* axes = axes_of(tensor, factor);
      if (axes == nullptr || is_prefix(*axes, offer.axes)) continue;
      if (!is_prefix(offer.axes, *axes)) {
        offer.axes = common_prefix(offer.axes, *axes);
        may_grow = false;
      } else if (may_grow && (direction & (tensor < rule_->operands ? kForward : kBackward)) != 0) {
        offer.axes = *axes;
      }
    }
    for (int tensor = 0; tensor < tensors && !offer.axes.empty(); ++tensor) {
      const Axes* axes = axes_of(tensor, factor);
      if (axes == nullptr || !is_prefix(offer.axes, *axes)) continue;
      double size = 1;
      for (const Placement placed : rule_->tensors[tensor])
        size *= static_cast<double>(rule_->factors[placed.factor].size);
      if (size > offer.size) std::tie(offer.source, offer.size) = std::pair(tensor, size);
    }
    return offer;
  }

  std::tuple<double, std::int64_t, int, int> rank_of(int factor) const {
    const Offer& offer = offers_[factor];
    return {-offer.size, step_->is_elementwise ? -shards_of(offer.axes) : 0, offer.source, factor};
  }

  // The prefix that meets no conflict in this tensor.
  Axes fitting(const Axes& offered, int tensor, int factor) const {
    const Mapping& mapping = rule_->tensors[tensor];
    const Sharding& sharding = *step_->tensors[tensor];
    const int place = place_of(mapping, factor);
    Axes fit;
    for (const Axis whole : offered) {
      std::optional<Axis> axis = clear_of(whole, sharding.replicated);
      if (axis) axis = clear_of(*axis, sharding.unreduced);
      for (int other = 0; other < count_of(mapping); ++other) {
        if (axis && other != place) axis = clear_of(*axis, projections_[tensor][other].axes);
        if (axis && other != place) axis = clear_of(*axis, projections_[tensor][other].overflow);
      }
      if (axis) fit.push_back(*axis);
      if (axis != whole) break;
    }
    if (place < 0) return fit;
    const FactorShare& share = projections_[tensor][place];
    if (sharding.dims[mapping[place].dim].is_closed || !share.overflow.empty()) return common_prefix(fit, share.axes);
    return is_minor(mapping, place) ? fit : dividing_prefix(fit, rule_->factors[factor].size);
  }

  void serve(int tensor, std::span<const int> order, absl::FunctionRef<void(const Growth&)> grow) {
    const Mapping& mapping = rule_->tensors[tensor];
    const Sharding& sharding = *step_->tensors[tensor];
    if (has_grown_) projections_[tensor] = project(*rule_, mapping, sharding);
    absl::InlinedVector<int, 6> grown;
    for (const int factor : order) {
      const int place = place_of(mapping, factor);
      if (place < 0 || is_prefix(offers_[factor].axes, projections_[tensor][place].axes)) continue;
      Axes axes = fitting(offers_[factor].axes, tensor, factor);
      if (const Axes* result = axes_of(count_of(projections_) - 1, factor);
          step_->is_elementwise && !strategy_.is_basic && tensor < rule_->operands && result != nullptr)
        axes = common_prefix(axes, *result);
      Axes& own = projections_[tensor][place].axes;
      if (axes == own || !is_prefix(own, axes)) continue;
      own = std::move(axes);
      grown.push_back(place);
    }
    if (grown.empty()) return;
    const auto dims = unproject(*rule_, mapping, projections_[tensor]);
    for (const int place : grown) {
      const auto [dim, factor] = mapping[place];
      if (dims[dim] == sharding.dims[dim].axes || !is_prefix(sharding.dims[dim].axes, dims[dim])) continue;
      const int source = offers_[factor].source;
      has_grown_ = true;
      grow({tensor, dim, dims[dim], source, rule_->tensors[source][place_of(rule_->tensors[source], factor)].dim});
    }
  }

  const Step* step_;
  const Rule* rule_;
  Strategy strategy_;
  absl::InlinedVector<Projection, 3> projections_;
  absl::InlinedVector<Offer, 6> offers_;
  bool has_grown_ = false;
};

}  // namespace

void take_step(const Step& step, const Strategy& strategy, absl::FunctionRef<void(const Growth&)> grow) {
  Stepper(step, strategy).run(grow);
}

}  // namespace podsim::sharding
