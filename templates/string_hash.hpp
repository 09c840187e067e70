// Polynomial hashes of strings modulo the prime 2^61 - 1. The base is drawn anew on each run, so no
// input can aim at it: two different strings of up to n letters collide with a chance of about
// n / 2^61. O(n) to hash n letters, O(1) to join two hashes or to take a substring's.
#pragma once

#include <cassert>
#include <chrono>
#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

namespace rt {

class StringHash {
public:
    StringHash() = default;  // of the empty string

    explicit StringHash(char letter)
        : value_(static_cast<unsigned char>(letter) + 1), power_(base()) {}

    explicit StringHash(std::string_view text) {
        for (const char letter : text) *this = *this + StringHash(letter);
    }

    // A key for sets and maps. It tells strings of different lengths apart too.
    std::uint64_t value() const { return value_; }

    // The hash of the two strings, one after the other.
    friend StringHash operator+(StringHash a, StringHash b) {
        return {multiply_add(a.value_, b.power_, b.value_), multiply_add(a.power_, b.power_, 0)};
    }

    friend bool operator==(StringHash a, StringHash b) { return a.value_ == b.value_; }
    friend bool operator!=(StringHash a, StringHash b) { return a.value_ != b.value_; }
    friend bool operator<(StringHash a, StringHash b) { return a.value_ < b.value_; }

private:
    friend class SubstringHashes;
    static constexpr std::uint64_t kModulus = (1ULL << 61) - 1;

    StringHash(std::uint64_t hashed, std::uint64_t power) : value_(hashed), power_(power) {}

    // The clock is mixed in because random_device repeats itself on old MinGW.
    static std::uint64_t base() {
        static const std::uint64_t drawn = [] {
            const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
            std::mt19937_64 engine(std::uint64_t{std::random_device()()} << 32 ^ now);
            return 257 + engine() % (kModulus - 258);
        }();
        return drawn;
    }

    // As 2^61 is 1, the high bits are added to the low ones.
    static std::uint64_t multiply_add(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
        const __uint128_t full = static_cast<__uint128_t>(a) * b + c;
        const auto folded = static_cast<std::uint64_t>((full >> 61) + (full & kModulus));
        return folded >= kModulus ? folded - kModulus : folded;
    }

    std::uint64_t value_ = 0;
    std::uint64_t power_ = 1;  // the base to the power of the length
};

class SubstringHashes {
public:
    explicit SubstringHashes(std::string_view text) : prefixes_(text.size() + 1) {
        for (int i = 0; i < size(); ++i) prefixes_[i + 1] = prefixes_[i] + StringHash(text[i]);
    }

    int size() const { return static_cast<int>(prefixes_.size()) - 1; }

    // The hash of text[begin, end). It compares and joins with those of any other text.
    StringHash hash(int begin, int end) const {
        assert(0 <= begin && begin <= end && end <= size());
        const std::uint64_t power = prefixes_[end - begin].power_;
        const std::uint64_t negated = StringHash::kModulus - prefixes_[begin].value_;
        return {StringHash::multiply_add(negated, power, prefixes_[end].value_), power};
    }

private:
    std::vector<StringHash> prefixes_;
};

}  // namespace rt
