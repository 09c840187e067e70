// Brute force: marks the chain of a, and follows the chain of b to the first mark. O(n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(n > 2000 || q > 2000);
    vector<int> boss(n + 1);
    for (int v = 2; v <= n; ++v) cin >> boss[v];
    for (int a, b; cin >> a >> b;) {
        vector<bool> marked(n + 1);
        for (; a != 0; a = boss[a]) marked[a] = true;
        while (!marked[b]) b = boss[b];
        cout << b << '\n';
    }
}
