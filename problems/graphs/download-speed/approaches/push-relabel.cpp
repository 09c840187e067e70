// The library's maximum flow, which pushes excess from vertex to vertex. O(n^3 + n m).
#include <bits/stdc++.h>

#include "max_flow.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::MaxFlow<> network(n + 1);
    while (m--) {
        int a, b, capacity;
        cin >> a >> b >> capacity;
        network.add_edge(a, b, capacity);
    }
    cout << network.flow(1, n) << '\n';
}
