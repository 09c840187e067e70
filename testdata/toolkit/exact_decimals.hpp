// Natural numbers of any size, and their quotients rounded exactly: a second opinion on answers
// that a solution finds in floating point.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string>
#include <vector>

namespace toolkit {

class Natural {
public:
    Natural(std::uint64_t value = 0) {
        for (; value > 0; value >>= 32) limbs_.push_back(static_cast<std::uint32_t>(value));
    }

    Natural& operator+=(const Natural& other) {
        add_multiple(other, 1, 0);
        return *this;
    }
    friend Natural operator+(Natural a, const Natural& b) { return a += b; }

    // Quickest with the shorter factor on the right.
    friend Natural operator*(const Natural& a, const Natural& b) {
        Natural product;
        for (std::size_t i = 0; i < b.limbs_.size(); ++i) product.add_multiple(a, b.limbs_[i], i);
        return product;
    }

    bool operator==(const Natural&) const = default;
    friend bool operator<(const Natural& a, const Natural& b) {
        if (a.limbs_.size() != b.limbs_.size()) return a.limbs_.size() < b.limbs_.size();
        return std::lexicographical_compare(a.limbs_.rbegin(), a.limbs_.rend(), b.limbs_.rbegin(),
                                            b.limbs_.rend());
    }

private:
    // Adds other * factor * 2^(32 shift).
    void add_multiple(const Natural& other, std::uint64_t factor, std::size_t shift) {
        const std::size_t length = other.limbs_.size();
        limbs_.resize(std::max(limbs_.size(), length + shift) + 1);
        std::uint64_t carry = 0;
        for (std::size_t i = 0; i < length || carry > 0; ++i, carry >>= 32) {
            carry += limbs_[shift + i] + (i < length ? other.limbs_[i] * factor : 0);
            limbs_[shift + i] = static_cast<std::uint32_t>(carry);
        }
        while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
    }

    std::vector<std::uint32_t> limbs_;  // in base 2^32, lowest first, without leading zeros
};

// The quotient, which must be below 10^12, with six decimals. A tie goes to the even digit.
inline std::string six_decimals(const Natural& numerator, const Natural& denominator) {
    assert(numerator < denominator * 1'000'000'000'000);
    const Natural scaled = numerator * 2'000'000;
    std::uint64_t halves = 0;  // of a millionth, rounded down
    for (std::uint64_t bit = 1ULL << 60; bit > 0; bit /= 2) {
        if (!(scaled < denominator * (halves + bit))) halves += bit;
    }
    std::uint64_t millionths = halves / 2;
    if (halves % 2 == 1 && (denominator * halves < scaled || millionths % 2 == 1)) ++millionths;
    return std::to_string(millionths / 1'000'000) + '.' +
           std::to_string(1'000'000 + millionths % 1'000'000).substr(1);
}

}  // namespace toolkit
