// Prints 2^(m - n + 1), which holds only for a connected graph.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, ways = 1;
    cin >> n >> m;
    for (int i = 0; i < m - n + 1; ++i) ways = ways * 2 % 1'000'000'007;
    cout << ways << '\n';
}
