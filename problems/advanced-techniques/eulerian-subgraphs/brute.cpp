// Brute force: tries every set of edges. O(2^m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<int> ends_of;  // of each edge, as a set of vertices

int choices(size_t edge, int odd_vertices) {
    if (edge == ends_of.size()) return odd_vertices == 0;
    return choices(edge + 1, odd_vertices) + choices(edge + 1, odd_vertices ^ ends_of[edge]);
}

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 30 || m > 22);
    for (int a, b; m-- && cin >> a >> b;) ends_of.push_back(1 << a | 1 << b);
    cout << choices(0, 0) << '\n';
}
