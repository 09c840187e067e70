// Validator: n and m, and m different requests.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        in.require(!EdgeIndex(read_graph(in).edges).has_repeats(), "a request is repeated");
    });
}
