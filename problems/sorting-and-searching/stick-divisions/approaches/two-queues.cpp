// The shortest stick is at the front of the sorted pieces or of the glued sticks. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int x, n;
    cin >> x >> n;
    deque<int> pieces(n), glued;
    for (int& length : pieces) cin >> length;
    sort(pieces.begin(), pieces.end());
    const auto take = [&] {
        auto& from = glued.empty() || (!pieces.empty() && pieces[0] < glued[0]) ? pieces : glued;
        const int length = from[0];
        from.pop_front();
        return length;
    };
    long long cost = 0;
    while (--n) {
        const int first = take();
        glued.push_back(first + take());
        cost += glued.back();
    }
    cout << cost << '\n';
}
