// Pisinger's balancing. Start from the longest prefix within half of the total. Add later numbers
// only while the sum is not above half, and drop numbers of the prefix, from its end, only while it
// is. The sum then stays within W of half. O(n W) for values up to W.
#include <bits/stdc++.h>
using namespace std;

const int W = 1000;

int main() {
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const int total = accumulate(x.begin(), x.end(), 0);
    int prefix = 0, start = W - total / 2;
    while (start + x[prefix] <= W) start += x[prefix++];
    // By numbers seen and by sum - half + W: the longest untouched prefix, and the last change.
    vector kept(n + 1, vector<int>(2 * W + 1, -1));
    auto change = kept;
    kept[prefix][start] = prefix;
    for (int i = prefix; i < n; ++i) {
        auto& row = kept[i + 1] = kept[i];
        const auto offer = [&](int sum, int untouched, int number) {
            if (untouched > row[sum]) row[sum] = untouched, change[i + 1][sum] = number;
        };
        for (int sum = 0; sum <= W; ++sum) offer(sum + x[i], kept[i][sum], i);
        for (int sum = 2 * W; sum > W; --sum)
            for (int j = max(kept[i][sum], 0); j < row[sum]; ++j) offer(sum - x[j], j, j);
    }
    if (total % 2 == 1 || kept[n][W] < 0) {
        cout << "-1\n";
        return 0;
    }
    vector<bool> changed(n);
    for (int i = n, sum = W; i > prefix;) {
        const int number = change[i][sum];
        if (number >= 0) changed[number] = true, sum += number < prefix ? x[number] : -x[number];
        if (number < 0 || number >= prefix) --i;
    }
    priority_queue<int> piles[2];
    for (int i = 0; i < n; ++i) piles[changed[i] != (i < prefix)].push(x[i]);
    for (int step = 1; step < n; ++step) {
        const int from = piles[0].empty(), a = piles[from].top();
        piles[from].pop();
        const int other = !piles[1].empty(), b = piles[other].top();
        piles[other].pop();
        cout << a << ' ' << b << '\n';
        piles[a > b ? from : other].push(abs(a - b));
    }
}
