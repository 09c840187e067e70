// Brute force: tries every set of edges that share no vertex.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<unsigned> edges;  // each as a mask of its two ends

int most(size_t first, unsigned used) {
    if (first == edges.size()) return 0;
    const int skipped = most(first + 1, used);
    if (used & edges[first]) return skipped;
    return max(skipped, 1 + most(first + 1, used | edges[first]));
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 25);
    for (int a, b; cin >> a >> b;) edges.push_back(1U << a | 1U << b);
    cout << most(0, 0) << '\n';
}
