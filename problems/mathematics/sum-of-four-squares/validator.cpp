// Validator: t, and t lines with numbers that add up to at most 10^7.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 1000}});
        long long sum = 0;
        for (long long i = 0; i < t; ++i) sum += read_line(in, {{"n", 0, 10'000'000}})[0];
        in.require(sum <= 10'000'000, "the numbers add up to more than 10^7");
    });
}
