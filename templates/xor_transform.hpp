// The Walsh-Hadamard transform and xor convolution, for a vector whose size n is a power of two.
// Value is a ModInt with an odd modulus, or a signed type that holds n times every result.
// O(n log n).
#pragma once

#include <type_traits>
#include <utility>
#include <vector>

#include "subset_transform.hpp"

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
