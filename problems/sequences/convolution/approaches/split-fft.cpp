// Uses the Fourier transform over complex doubles, on coefficients cut into two signed digits so
// that the sums stay exact after rounding. O((n + m) log(n + m)).
#include <cmath>
#include <complex>
#include <utility>
#include <vector>

#include "fast_io.hpp"

using Signal = std::vector<std::complex<double>>;

constexpr long long kModulus = 998'244'353;
constexpr long long kBase = 1 << 15;

// Applied twice, it gives size times the signal with its indices negated.
void transform(Signal& signal, const Signal& roots) {
    const int size = static_cast<int>(signal.size());
    for (int i = 1, reversed = 0; i < size; ++i) {
        int bit = size / 2;
        for (; (reversed & bit) != 0; bit /= 2) reversed ^= bit;
        reversed ^= bit;
        if (i < reversed) std::swap(signal[i], signal[reversed]);
    }
    for (int half = 1; half < size; half *= 2) {
        for (int start = 0; start < size; start += 2 * half) {
            for (int i = 0; i < half; ++i) {
                const auto odd = signal[start + half + i] * roots[half + i];
                signal[start + half + i] = signal[start + i] - odd;
                signal[start + i] += odd;
            }
        }
    }
}

// The high digit is the real part, and the low digit the imaginary one.
std::complex<double> digits_of(long long value) {
    if (value > kModulus / 2) value -= kModulus;
    const double high = std::round(static_cast<double>(value) / kBase);
    return {high, static_cast<double>(value) - high * kBase};
}

long long from_digits(std::complex<double> digits) {
    return (std::llround(digits.real()) % kModulus * kBase + std::llround(digits.imag())) %
           kModulus;
}

int main() {
    rt::FastReader in;
    const int n = in.read();
    const int m = in.read();
    int size = 1;
    while (size < n + m - 1) size *= 2;
    // Each root is computed afresh, as repeated multiplication would pile up errors.
    Signal roots(size);
    for (int i = size / 2; i < size; ++i) {
        roots[i] = std::polar(1.0, std::acos(-1.0) * (2 * i - size) / size);
    }
    for (int i = size / 2 - 1; i > 0; --i) roots[i] = roots[i + i];

    Signal a(size), high(size), low(size);
    for (int i = 0; i < n; ++i) a[i] = digits_of(in.read());
    for (int i = 0; i < m; ++i) {
        const auto digits = digits_of(in.read());
        high[i] = digits.real();
        low[i] = digits.imag();
    }
    transform(a, roots);
    for (Signal* part : {&high, &low}) {
        transform(*part, roots);
        for (int i = 0; i < size; ++i) (*part)[i] *= a[i] / static_cast<double>(size);
        transform(*part, roots);
    }

    std::vector<long long> product;
    for (int k = 0; k < n + m - 1; ++k) {
        const int place = (size - k) % size;
        const long long sum = from_digits(high[place]) * kBase + from_digits(low[place]);
        product.push_back((sum % kModulus + kModulus) % kModulus);
    }
    rt::FastWriter().line(product);
}
