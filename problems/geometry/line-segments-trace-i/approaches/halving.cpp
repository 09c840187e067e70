// The slope of the best line never falls as x grows, so the best line at the middle x splits the
// sorted lines between the two halves. O((n + m) log (n + m)).
#include <bits/stdc++.h>
using namespace std;

vector<pair<long long, long long>> lines;

// Prints the heights for x in [left, right], given that lines first to last are enough.
void trace(int left, int right, int first, int last) {
    if (left > right) return;
    const int x = (left + right) / 2;
    const auto height = [&](int i) { return lines[i].first * x + lines[i].second; };
    int best = first;
    for (int i = first; i <= last; ++i) {
        if (height(i) > height(best)) best = i;
    }
    trace(left, x - 1, first, best);
    cout << height(best) << ' ';
    trace(x + 1, right, best, last);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; ++i) {
        int y1, y2;
        cin >> y1 >> y2;
        lines.emplace_back((y2 - y1) / m, y1);
    }
    sort(lines.begin(), lines.end());
    trace(0, m, 0, n - 1);
    cout << '\n';
}
