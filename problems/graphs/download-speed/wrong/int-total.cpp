// Keeps the total in 32 bits, because every capacity fits.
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
    const int total = network.flow(1, n);
    cout << total << '\n';
}
