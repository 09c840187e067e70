// Descends a tree of minima to the first number last seen before the window. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int leaves = 1;
    while (leaves <= n) leaves *= 2;
    vector<int> last(2 * leaves, -1);
    for (int i = 0; i < n; ++i) {
        if (x[i] < leaves) {
            int node = leaves + x[i];
            last[node] = i;
            while (node /= 2) last[node] = min(last[2 * node], last[2 * node + 1]);
        }
        if (i < k - 1) continue;
        int node = 1;
        while (node < leaves) node = 2 * node + (last[2 * node] > i - k);
        cout << node - leaves << " \n"[i == n - 1];
    }
}
