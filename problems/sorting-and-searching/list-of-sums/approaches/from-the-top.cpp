// Guesses the largest element, and goes down the sums with a heap of those that are due.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> sums(n * (n - 1) / 2);
    for (auto& sum : sums) cin >> sum;
    sort(sums.rbegin(), sums.rend());
    for (int guess = 2; guess < n; ++guess) {
        vector<long long> list{(sums[0] + sums[1] - sums[guess]) / 2};
        priority_queue<long long> due;
        for (const long long sum : sums) {
            if (due.empty() || due.top() != sum) {
                if (static_cast<int>(list.size()) == n) break;
                for (const long long larger : list) due.push(larger + sum - list[0]);
                list.push_back(sum - list[0]);
            }
            if (due.top() != sum) break;
            due.pop();
        }
        if (!due.empty() || list.back() < 1) continue;
        for (const long long element : list) cout << element << ' ';
        cout << '\n';
        return 0;
    }
}
