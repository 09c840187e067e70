// Brute force: the largest flow equals the smallest cut, so it tries every cut. O(2^n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 16);
    vector<tuple<int, int, int>> connections(m);
    for (auto& [a, b, c] : connections) cin >> a >> b >> c;
    long long smallest = LLONG_MAX;
    for (int side = 1; side < 1 << (n - 1); side += 2) {  // holds computer 1, but not computer n
        long long capacity = 0;
        for (const auto& [a, b, c] : connections) {
            if ((side >> (a - 1) & 1) && !(side >> (b - 1) & 1)) capacity += c;
        }
        smallest = min(smallest, capacity);
    }
    cout << smallest << '\n';
}
