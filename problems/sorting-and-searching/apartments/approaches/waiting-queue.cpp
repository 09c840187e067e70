// Offers the apartments from the largest down to a queue of those who accept them.
// O(n log n + m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> wishes(n);
    for (int& value : wishes) cin >> value;
    vector<int> sizes(m);
    for (int& value : sizes) cin >> value;
    priority_queue<int> coming(wishes.begin(), wishes.end());
    sort(sizes.rbegin(), sizes.rend());
    queue<int> waiting;
    int matched = 0;
    for (const int size : sizes) {
        for (; !coming.empty() && coming.top() + k >= size; coming.pop())
            waiting.push(coming.top());
        while (!waiting.empty() && waiting.front() - k > size) waiting.pop();
        if (waiting.empty()) continue;
        waiting.pop();
        ++matched;
    }
    cout << matched << '\n';
}
