// Doubles decide where their rounding cannot matter; the rest takes a slower, finer look.
#include "compare/numbers.hpp"

#include <algorithm>
#include <cfloat>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>

namespace executor {
namespace {

// 0.DIGITS times ten to the exponent. Each number has one such form, however it is spelled.
struct Decimal {
    bool negative = false;
    std::string digits;
    long long exponent = 0;

    bool operator==(const Decimal&) const = default;
};

// True for a minus.
bool take_sign(std::string_view& text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    return negative;
}

std::string_view take_digits(std::string_view& text) {
    std::size_t length = 0;
    while (length < text.size() && text[length] >= '0' && text[length] <= '9') ++length;
    const std::string_view digits = text.substr(0, length);
    text.remove_prefix(length);
    return digits;
}

std::optional<Decimal> as_decimal(std::string_view text) {
    Decimal number{take_sign(text), std::string(take_digits(text))};
    number.exponent = std::ssize(number.digits);
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        number.digits += take_digits(text);
    }
    if (number.digits.empty()) return {};
    if (text.starts_with('e') || text.starts_with('E')) {
        text.remove_prefix(1);
        const bool downwards = take_sign(text);
        const std::string_view digits = take_digits(text);
        unsigned power = 0;
        if (std::from_chars(digits.begin(), digits.end(), power).ec != std::errc{}) return {};
        number.exponent += downwards ? -static_cast<long long>(power) : power;
    }
    if (!text.empty()) return {};
    const std::size_t zeros = number.digits.find_first_not_of('0');
    if (zeros == std::string::npos) return Decimal{};
    number.digits.erase(number.digits.find_last_not_of('0') + 1).erase(0, zeros);
    number.exponent -= static_cast<long long>(zeros);
    return number;
}

template <class Real>
Real allowed_error(Real target, const Comparison& rules) {
    return std::max<Real>(rules.absolute.value_or(0),
                          rules.relative.value_or(0) * std::abs(target));
}

bool read_double(std::string_view token, double& value) {
    const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
    return error == std::errc{} && end == token.end() && std::isfinite(value);
}

bool plainly_within(std::string_view wanted, std::string_view got, const Comparison& rules) {
    double target = 0;
    double value = 0;
    if (!read_double(wanted, target) || !read_double(got, value)) return false;
    const double rounding = (std::abs(target) + std::abs(value)) * DBL_EPSILON + DBL_MIN;
    return std::abs(value - target) + rounding <= allowed_error(target, rules);
}

}  // namespace

bool within_tolerance(std::string_view wanted, std::string_view got, const Comparison& rules) {
    if (plainly_within(wanted, got, rules)) return true;
    const std::optional<Decimal> exact_target = as_decimal(wanted);
    const std::optional<Decimal> exact_value = as_decimal(got);
    if (!exact_target || !exact_value) return false;
    if (exact_target == exact_value) return true;
    const long double target = std::strtold(std::string(wanted).c_str(), nullptr);
    const long double value = std::strtold(std::string(got).c_str(), nullptr);
    if (!std::isfinite(target) || !std::isfinite(value)) return false;
    const long double allowed = allowed_error(target, rules);
    // They differ by less than we can measure, which is too much if the tolerance is as fine.
    if (value == target) return allowed > std::abs(target) * LDBL_EPSILON;
    // An error of just the tolerance passes, although neither is exact in binary.
    constexpr long double kSlack = 1 + 1e-9L;
    return std::abs(value - target) <= allowed * kSlack;
}

}  // namespace executor
