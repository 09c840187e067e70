// Generator: SIZE is n, or 2 if that is more. The shape "hub" has SIZE companies instead.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"
#include "shortest_paths.hpp"
#include "trees.hpp"

using namespace toolkit;

constexpr long long kDearest = 1'000'000'000;

struct Company {
    long long price;
    Integers cities;
};

// Renames all the cities but the first.
void print_companies(Random& random, long long n, std::vector<Company> companies) {
    Integers name = random.permutation(n - 1, 2);
    name.insert(name.begin(), 1);
    random.shuffle(companies);
    Integers prices;
    for (const Company& company : companies) prices.push_back(company.price);
    print_line(n, companies.size());
    print_line(prices);
    for (Company& company : companies) {
        for (long long& city : company.cities) city = name[city];
        random.shuffle(company.cities);
        print_line(company.cities.size());
        print_line(company.cities);
    }
}

// Small companies. The first ones each bring in new cities, and the others add short cuts.
void small_companies(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    const long long dearest = n > 1000 || random.one_in(4) ? kDearest : n;
    std::vector<Company> companies;
    long long room = n > 1000 ? 2 * n : 3 * n;
    for (long long served = 1; room >= 2; room -= std::ssize(companies.back().cities)) {
        Integers cities = random.distinct(
            served < n ? 1 : random.integer(2, std::min({n, room, 4LL})), 0, served - 1);
        for (long long fresh = random.integer(1, 5); fresh > 0 && served < n; --fresh)
            cities.push_back(served++);
        companies.push_back({random.integer(1, dearest), cities});
    }
    print_companies(random, n, companies);
}

// A company for each edge.
void print_as_companies(Random& random, const Network& graph) {
    std::vector<Company> companies;
    for (const Edge& edge : graph.edges) companies.push_back({edge.weight, {edge.from, edge.to}});
    print_companies(random, graph.n, companies);
}

// The greatest costs.
void chain(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = path_tree(n);
    draw_weights(random, edges, kDearest - 2, kDearest);
    print_as_companies(random, {n, edges});
}

// A dear company that serves all, and two cheap ones that each serve a random half.
void giants(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    std::vector<Company> companies = {{kDearest, random.permutation(n)}};
    const long long half = std::max(2LL, n / 2);
    Integers from_home = random.distinct(half - 1, 1, n - 1);
    from_home.push_back(0);
    for (const Integers& cities : {from_home, random.distinct(half, 0, n - 1)}) {
        companies.push_back({random.integer(1, kDearest / 2), cities});
    }
    print_companies(random, n, companies);
}

// Against searches that go on from a city each time that its cost improves.
void hub(Random& random, long long size) {
    print_as_companies(random, rescanned_hub(size, kDearest));
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", small_companies}, {"chain", chain}, {"giants", giants}, {"hub", hub}});
}
