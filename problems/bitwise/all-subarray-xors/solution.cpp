// All Subarray Xors: the Walsh-Hadamard transform counts the pairs of prefixes with each xor. O(n +
// M log M) for M = 2^20.
#include <bits/stdc++.h>

// BEGIN TEMPLATE xor_transform.hpp
// The Walsh-Hadamard transform and xor convolution, for a vector whose size n is a power of two.
// Value is a ModInt with an odd modulus, or a signed type that holds n times every result.
// O(n log n).

#include <type_traits>
#include <utility>
#include <vector>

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

namespace rt {

// result[k] sums values[i], negated where i & k has an odd number of bits.
template <class Value>
[[nodiscard]] std::vector<Value> xor_transform(std::vector<Value> values) {
    static_assert(!std::is_unsigned_v<Value>);
    detail::for_each_mask_pair(values, [](Value& without, Value& with) {
        const Value difference = without - with;
        without += with;
        with = difference;
    });
    return values;
}

template <class Value>
[[nodiscard]] std::vector<Value> undo_xor_transform(std::vector<Value> values) {
    values = xor_transform(std::move(values));
    const auto size = static_cast<Value>(values.size());
    if constexpr (std::is_class_v<Value>) {
        const Value reciprocal = Value(1) / size;
        for (Value& value : values) value *= reciprocal;
    } else {
        for (Value& value : values) value /= size;
    }
    return values;
}

// result[k] sums one[i] * other[j] over i ^ j == k. The sizes are equal.
template <class Value>
std::vector<Value> xor_convolution(std::vector<Value> one, std::vector<Value> other) {
    return undo_xor_transform(
        detail::entrywise_product(xor_transform(std::move(one)), xor_transform(std::move(other))));
}

}  // namespace rt
// END TEMPLATE
using namespace std;

constexpr int kSize = 1 << 20;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<long long> counts(kSize);
    int prefix = 0;
    ++counts[prefix];
    for (const int value : x) ++counts[prefix ^= value];
    counts = rt::xor_transform(std::move(counts));
    for (long long& entry : counts) entry *= entry;
    vector<long long> pairs = rt::undo_xor_transform(std::move(counts));
    pairs[0] -= n + 1;  // each prefix with itself
    vector<int> found;
    for (int value = 0; value < kSize; ++value) {
        if (pairs[value] > 0) found.push_back(value);
    }
    cout << found.size() << '\n';
    for (const int value : found) cout << value << " \n"[value == found.back()];
}
