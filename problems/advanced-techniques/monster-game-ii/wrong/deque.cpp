// The deque of Monster Game I, which needs falling slopes and rising strengths.
#include <bits/stdc++.h>
using namespace std;

struct Line {
    long long slope, intercept;
    long long at(int s) const { return slope * s + intercept; }
};

// Whether c overtakes a no later than b does.
bool hidden(Line a, Line b, Line c) {
    return (c.intercept - a.intercept) * (a.slope - b.slope) <=
           (b.intercept - a.intercept) * (a.slope - c.slope);
}

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> strengths(n);
    for (int& s : strengths) cin >> s;
    deque<Line> hull = {{x, 0}};
    for (const int s : strengths) {
        while (hull.size() > 1 && hull[1].at(s) <= hull[0].at(s)) hull.pop_front();
        int f;
        cin >> f;
        const Line line{f, hull[0].at(s)};
        while (hull.size() > 1 && hidden(hull.end()[-2], hull.back(), line)) hull.pop_back();
        hull.push_back(line);
    }
    cout << hull.back().intercept << '\n';
}
