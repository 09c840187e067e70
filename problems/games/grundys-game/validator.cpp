// Validator: t in [1, 10^5], then t lines with n in [1, 10^6].
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_single_heaps(in, 100'000, 1'000'000); });
}
