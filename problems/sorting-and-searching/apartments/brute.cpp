// Brute force: a general maximum matching by augmenting paths, with no use of order.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(max(n, m) > 100);
    vector<int> wishes(n);
    for (int& value : wishes) cin >> value;
    vector<int> sizes(m);
    for (int& value : sizes) cin >> value;
    vector<int> tenant(m, -1);
    vector<bool> tried;
    const function<bool(int)> house = [&](int i) {
        for (int j = 0; j < m; ++j) {
            if (tried[j] || abs(wishes[i] - sizes[j]) > k) continue;
            tried[j] = true;
            if (tenant[j] == -1 || house(tenant[j])) {
                tenant[j] = i;
                return true;
            }
        }
        return false;
    };
    int matched = 0;
    for (int i = 0; i < n; ++i) {
        tried.assign(m, false);
        matched += house(i);
    }
    cout << matched << '\n';
}
