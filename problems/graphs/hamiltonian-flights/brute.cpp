// Brute force: tries every order of the inner cities. O(n (n - 2)!).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 10);
    vector<vector<int>> flights(n + 1, vector<int>(n + 1));
    while (m--) {
        int a, b;
        cin >> a >> b;
        ++flights[a][b];
    }
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    long long total = 0;
    do {
        long long routes = 1;
        for (int i = 1; i < n; ++i) routes *= flights[order[i - 1]][order[i]];
        total += routes;
    } while (next_permutation(order.begin() + 1, order.end() - 1));
    cout << total % 1'000'000'007 << '\n';
}
