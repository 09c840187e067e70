// Validator: n, m and k, and m edges.
#include "toolkit.hpp"
#include "fixed_walks.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_fixed_walks(in, Steps::plain); });
}
