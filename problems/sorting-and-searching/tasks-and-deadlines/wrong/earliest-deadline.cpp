// Does the most urgent task first.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> tasks(n);
    for (auto& [deadline, duration] : tasks) cin >> duration >> deadline;
    sort(tasks.begin(), tasks.end());
    long long now = 0, points = 0;
    for (const auto& [deadline, duration] : tasks) {
        now += duration;
        points += deadline - now;
    }
    cout << points << '\n';
}
