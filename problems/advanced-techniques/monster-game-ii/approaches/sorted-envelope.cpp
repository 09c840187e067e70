// Keeps the lower envelope in a vector, by falling slope, and searches it by bisection. An
// insertion shifts the vector, so it takes O(n h) for envelopes of h lines.
#include <bits/stdc++.h>
using namespace std;

vector<pair<long long, long long>> hull;  // slope and intercept

bool hidden(int i) {
    if (i <= 0 || i + 1 >= ssize(hull)) return false;
    const auto a = hull[i - 1], b = hull[i], c = hull[i + 1];
    return (c.second - b.second) * (a.first - b.first) <=
           (b.second - a.second) * (b.first - c.first);
}

void add(long long slope, long long intercept) {
    const auto steeper = [&](const auto& line) { return line.first > slope; };
    int i = partition_point(hull.begin(), hull.end(), steeper) - hull.begin();
    if (i < ssize(hull) && hull[i].first == slope) {
        hull[i].second = min(hull[i].second, intercept);
    } else {
        hull.emplace(hull.begin() + i, slope, intercept);
    }
    if (hidden(i)) {
        hull.erase(hull.begin() + i);
        return;
    }
    while (hidden(i + 1)) hull.erase(hull.begin() + i + 1);
    while (hidden(i - 1)) hull.erase(hull.begin() + --i);
}

long long lowest(int s) {
    const auto height = [&](int i) { return hull[i].first * s + hull[i].second; };
    int low = 0, high = ssize(hull) - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (height(middle) > height(middle + 1)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return height(low);
}

int main() {
    ios::sync_with_stdio(false);
    int n, f;
    cin >> n >> f;
    vector<int> strengths(n);
    for (int& s : strengths) cin >> s;
    long long time = 0;
    for (const int s : strengths) {
        add(f, time);
        time = lowest(s);
        cin >> f;
    }
    cout << time << '\n';
}
