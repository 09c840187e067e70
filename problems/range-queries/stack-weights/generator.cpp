// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

void uniform(Random& random, long long size) {
    print_line(size);
    for (const long long coin : random.permutation(size, 1)) print_line(coin, random.integer(1, 2));
}

// The coins are paired like brackets, and the heavier of each pair goes to the leading side. One
// time in three the lighter is placed first, which may leave the answer open for a step. The larger
// the odds, the more pairs are neighbours, and the less the lead.
template <int leader, int odds>
void paired(Random& random, long long size) {
    std::vector<Integers> groups;
    Integers open;
    for (long long coin = size; coin >= 1; --coin) {
        if (open.empty() || random.one_in(odds)) {
            open.push_back(std::ssize(groups));
            groups.push_back({coin});
        } else {
            groups[open.back()].push_back(coin);
            open.pop_back();
        }
    }
    random.shuffle(groups);
    print_line(size);
    for (Integers& group : groups) {
        const long long heavier = group[0];
        if (random.one_in(3)) std::swap(group.front(), group.back());
        for (const long long coin : group) print_line(coin, coin == heavier ? leader : 3 - leader);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", uniform},
                     {"left-ahead", paired<1, 3>},
                     {"right-ahead", paired<2, 3>},
                     {"neighbours", paired<1, 1'000'000>}});
}
