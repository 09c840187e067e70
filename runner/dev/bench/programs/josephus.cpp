// josephus ours|tree: the whole order of 200,000 people, for ten step sizes; prints a checksum.
#include <cstdio>
#include <ext/pb_ds/assoc_container.hpp>
#include <string_view>
#include <vector>

#include "josephus_order.hpp"

std::vector<int> order_by_tree(int n, long long k) {
    using namespace __gnu_pbds;
    tree<int, null_type, std::less<>, rb_tree_tag, tree_order_statistics_node_update> ring;
    for (int person = 1; person <= n; ++person) ring.insert(person);
    std::vector<int> order;
    for (long long position = 0; !ring.empty();) {
        position = (position + k - 1) % static_cast<long long>(ring.size());
        const auto leaver = ring.find_by_order(position);
        order.push_back(*leaver);
        ring.erase(leaver);
    }
    return order;
}

int main(int argc, char** argv) {
    const auto order =
        argc > 1 && std::string_view(argv[1]) == "tree" ? order_by_tree : rt::josephus_order;
    unsigned long long checksum = 0;
    for (long long k = 2; k < 3'000'000'000; k = k * 10 + 1) {
        for (const int person : order(200'000, k)) checksum = checksum * 31 + person;
    }
    std::printf("%llu\n", checksum);
}
