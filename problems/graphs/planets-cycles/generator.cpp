// Generator: SIZE is n.
#include "toolkit.hpp"
#include "functional_graphs.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_functions(argc, argv, [](Random&, const Integers& next) {
        print_line(next.size());
        print_line(from_one(next));
    });
}
