// Turns the input into timed events, and merge-sorts them by salary. Each merge counts what the
// changes of the earlier half add to the questions of the later half. O((n + q) log(n + q)).
#include <bits/stdc++.h>
using namespace std;

struct Event {
    int salary, sign, question;  // question is -1 where an employee gains or loses the salary
};

vector<Event> events, merged;
vector<int> answers;

void solve(int begin, int end) {
    if (end - begin < 2) return;
    const int middle = (begin + end) / 2;
    solve(begin, middle);
    solve(middle, end);
    int early = begin, employees = 0, out = 0;
    for (int late = middle; late < end; ++late) {
        const Event event = events[late];
        for (; early < middle && events[early].salary <= event.salary; ++early) {
            employees += events[early].question < 0 ? events[early].sign : 0;
            merged[out++] = events[early];
        }
        if (event.question >= 0) answers[event.question] += event.sign * employees;
        merged[out++] = event;
    }
    while (early < middle) merged[out++] = events[early++];
    copy_n(merged.begin(), out, events.begin() + begin);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> salary(n);
    for (int& p : salary) {
        cin >> p;
        events.push_back({p, 1, -1});
    }
    char type;
    for (int a, b; cin >> type >> a >> b;) {
        if (type == '!') {
            events.push_back({exchange(salary[a - 1], b), -1, -1});
            events.push_back({b, 1, -1});
        } else {
            const int question = answers.size();
            answers.push_back(0);
            events.push_back({a - 1, -1, question});
            events.push_back({b, 1, question});
        }
    }
    merged.resize(events.size());
    solve(0, events.size());
    for (const int answer : answers) cout << answer << '\n';
}
