// Validator: one line "N K" with 1 <= K <= N <= 5000000.
#include "toolkit.hpp"
#include "rings.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_ring_and_step(in, 5'000'000); });
}
