// Wrong: reads "0 p x" as a[p] = x.
#include <iostream>

#include "fenwick.hpp"

int main() {
    int n, queries;
    std::cin >> n >> queries;
    rt::Fenwick<long long> tree(n);
    for (int index = 0, value; index < n && std::cin >> value; ++index) tree.add(index, value);
    for (int type, first, second; std::cin >> type >> first >> second;) {
        if (type == 0) tree.add(first, second - tree.sum(first, first + 1));
        if (type == 1) std::cout << tree.sum(first, second) << '\n';
    }
}
