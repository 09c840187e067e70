// Has a 64-bit total, but keeps the time in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> tasks(n);
    for (auto& [duration, deadline] : tasks) cin >> duration >> deadline;
    sort(tasks.begin(), tasks.end());
    unsigned now = 0;
    long long points = 0;
    for (const auto& [duration, deadline] : tasks) {
        now += duration;
        points += static_cast<long long>(deadline) - now;
    }
    cout << points << '\n';
}
