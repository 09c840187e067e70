// And Subset Count: count the subsets whose and includes each mask, then undo the sums over
// supersets. O(n log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE subset_transform.hpp
// Sums over subsets and supersets, for a vector indexed by bit masks, and the convolutions that
// they give. The size n is a power of two, and every sum and product must fit in Value. O(n log n).

#include <cassert>
#include <cstddef>
#include <utility>
#include <vector>

namespace rt {
namespace detail {

// For each bit in turn, visits the pairs of entries whose masks differ in that bit alone.
template <class Value, class Visit>
void for_each_mask_pair(std::vector<Value>& values, Visit visit) {
    const std::size_t size = values.size();
    assert(size > 0 && (size & (size - 1)) == 0);
    for (std::size_t bit = 1; bit < size; bit *= 2) {
        for (std::size_t begin = 0; begin < size; begin += 2 * bit) {
            for (std::size_t i = begin; i < begin + bit; ++i) visit(values[i], values[i + bit]);
        }
    }
}

template <class Value>
std::vector<Value> entrywise_product(std::vector<Value> one, const std::vector<Value>& other) {
    assert(one.size() == other.size());
    for (std::size_t i = 0; i < one.size(); ++i) one[i] *= other[i];
    return one;
}

}  // namespace detail

// result[mask] sums the values at the subsets of mask, itself included.
template <class Value>
[[nodiscard]] std::vector<Value> subset_sums(std::vector<Value> values) {
    detail::for_each_mask_pair(values, [](Value& without, Value& with) { with += without; });
    return values;
}

template <class Value>
[[nodiscard]] std::vector<Value> undo_subset_sums(std::vector<Value> sums) {
    detail::for_each_mask_pair(sums, [](Value& without, Value& with) { with -= without; });
    return sums;
}

// result[mask] sums the values at the supersets of mask, itself included.
template <class Value>
[[nodiscard]] std::vector<Value> superset_sums(std::vector<Value> values) {
    detail::for_each_mask_pair(values, [](Value& without, Value& with) { without += with; });
    return values;
}

template <class Value>
[[nodiscard]] std::vector<Value> undo_superset_sums(std::vector<Value> sums) {
    detail::for_each_mask_pair(sums, [](Value& without, Value& with) { without -= with; });
    return sums;
}

// result[k] sums one[i] * other[j] over i | j == k. The sizes are equal.
template <class Value>
std::vector<Value> or_convolution(std::vector<Value> one, std::vector<Value> other) {
    return undo_subset_sums(
        detail::entrywise_product(subset_sums(std::move(one)), subset_sums(std::move(other))));
}

// The same over i & j == k.
template <class Value>
std::vector<Value> and_convolution(std::vector<Value> one, std::vector<Value> other) {
    return undo_superset_sums(
        detail::entrywise_product(superset_sums(std::move(one)), superset_sums(std::move(other))));
}

}  // namespace rt
// END TEMPLATE
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    int size = 1;
    while (size <= n) size *= 2;
    vector<long long> counts(size), power(n + 1, 1);
    for (const int value : a) ++counts[value];
    for (int i = 1; i <= n; ++i) power[i] = 2 * power[i - 1] % kModulus;
    counts = rt::superset_sums(counts);
    for (long long& entry : counts) entry = power[entry] - 1;
    counts = rt::undo_superset_sums(counts);
    for (int k = 0; k <= n; ++k)
        cout << (counts[k] % kModulus + kModulus) % kModulus << " \n"[k == n];
}
