// Validator: n, m and k, the m cables of a simple graph, and k different ones of them.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] =
            read_line(in, {{"n", 1, 100'000}, {"m", 1, 200'000}, {"k", 1, 200'000}});
        const Edges cables = read_edges_from_one(in, m, n);
        in.require(is_simple_undirected(cables), "there is a loop or a repeated cable");
        const Edges broken = read_edges_from_one(in, k, n);
        in.require(is_simple_undirected(broken), "there is a loop, or a cable breaks twice");
        const EdgeIndex known(cables);
        for (const Edge& edge : broken) {
            in.require(known.find(edge.from, edge.to) || known.find(edge.to, edge.from),
                       "a cable that breaks does not exist");
        }
    });
}
