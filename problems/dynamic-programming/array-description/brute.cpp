// Brute force: builds every array that obeys the rules, and compares it with the description.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m;
vector<int> x, y;

int arrays(int i) {
    if (i == n) return ranges::equal(x, y, [](int seen, int v) { return seen == 0 || seen == v; });
    const int low = i == 0 ? 1 : max(1, y[i - 1] - 1), high = i == 0 ? m : min(m, y[i - 1] + 1);
    int count = 0;
    for (y[i] = low; y[i] <= high; ++y[i]) count += arrays(i + 1);
    return count;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 10);
    x.resize(n);
    y.resize(n);
    for (int& value : x) cin >> value;
    cout << arrays(0) << '\n';
}
