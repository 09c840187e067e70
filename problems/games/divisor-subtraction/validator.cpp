// Validator: T in [1, 10^4], then T lines with N in [1, 10^9].
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_single_heaps(in, 10'000, 1'000'000'000); });
}
