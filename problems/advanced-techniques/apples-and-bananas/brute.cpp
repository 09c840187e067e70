// Brute force: weighs every apple with every banana. O(n m + k).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int k, n, m;
    cin >> k >> n >> m;
    toolkit::give_up_if(1LL * n * m > 50'000'000);
    vector<int> apples(n), bananas(m), ways(2 * k + 1);
    for (int& weight : apples) cin >> weight;
    for (int& weight : bananas) cin >> weight;
    for (const int a : apples) {
        for (const int b : bananas) ++ways[a + b];
    }
    for (int w = 2; w <= 2 * k; ++w) cout << ways[w] << (w < 2 * k ? ' ' : '\n');
}
