"""The feedback's sentences in Korean. What compilers, checkers and programs say stays as it is."""

import functools
import re

# Each {} stands for the same text on both sides. The first phrase that fits is taken.
_PHRASES = {
    "accepted": "정답",
    "wrong answer": "오답",
    "time limit exceeded": "시간 초과",
    "memory limit exceeded": "메모리 초과",
    "output limit exceeded": "출력 초과",
    "runtime error": "실행 오류",
    "compile error": "컴파일 오류",
    "not judged, through no fault of yours": "채점되지 않음 (제출한 코드의 잘못이 아닙니다)",
    "not marked": "채점 보류",
    "Not marked yet: your teacher has to look at this submission.": (
        "아직 점수가 나오지 않았습니다. 담당 선생님이 제출물을 확인해야 합니다."
    ),
    "Text from your teacher's files is left out, or shown as …": (
        "선생님이 제공한 파일의 내용은 생략하거나 …로 표시했습니다."
    ),
    "Score: {} ({} less {}% for lateness)": "점수: {} (원점수 {}점에서 지각으로 {}% 감점)",
    "Score: {}": "점수: {}",
    "Late by 1 day.": "1일 늦게 제출했습니다.",
    "Late by {} days.": "{}일 늦게 제출했습니다.",
    "Your deadline was {}.": "적용된 제출 기한: {}",
    "Your teacher set the mark to {}.": "선생님이 점수를 {}점으로 정했습니다.",
    "Your teacher marked {} by hand.": "{} 문제는 선생님이 직접 채점했습니다.",
    "Your teacher added {}.": "선생님이 {}점을 더했습니다.",
    "Your teacher took off {}.": "선생님이 {}점을 뺐습니다.",
    "Comment:": "선생님 의견:",
    "secret case {}": "비공개 테스트 {}",
    "input": "입력",
    "expected": "기대한 출력",
    "got": "실제 출력",
    "an answer": "정답 예",
    "dialogue": "대화",
    "stderr": "오류 출력",
    "Cause, on {}:": "원인 ({}):",
    "The compiler warns:": "컴파일러 경고:",
    "signed overflow": "정수 오버플로",
    "index out of range": "인덱스가 범위를 벗어남",
    "division by zero": "0으로 나눔",
    "the container is empty": "빈 컨테이너에 접근함",
    "uncaught exception": "처리하지 않은 예외",
    "failed assertion": "assert 조건이 거짓임",
    "stack overflow": "스택 오버플로",
    "the recursion is too deep": "재귀가 너무 깊습니다",
    "invalid memory access": "잘못된 메모리 접근",
    "undefined behaviour": "정의되지 않은 동작",
    "The program asks for more input than there is, as a closing input() does.": (
        "프로그램이 주어진 것보다 더 많은 입력을 읽으려고 합니다. "
        "마지막에 input()이 남아 있지 않은지 확인하세요."
    ),
    "`void main` leaves the exit status to chance: declare `int main`, and return 0.": (
        "`void main`은 종료 코드를 보장하지 않습니다. `int main`으로 선언하고 0을 반환하세요."
    ),
    "nothing was handed in": "제출한 파일이 없습니다",
    "no source file matches a known language; found {}": (
        "지원하는 언어의 소스 파일이 없습니다. 제출한 파일: {}"
    ),
    "no source file matches the name {}; found {}": (
        "{} 문제의 소스 파일을 찾지 못했습니다. 제출한 파일: {}"
    ),
    "no source file matches {}; found {}": "{}에 해당하는 소스 파일이 없습니다. 제출한 파일: {}",
    "several files could be the program: {}": "어느 파일을 채점할지 알 수 없습니다: {}",
    "{} is not written in {}": "{}: 허용된 언어({})로 작성되지 않았습니다",
    "{}: includes {}, which is forbidden": "{}: 금지된 헤더를 포함했습니다: {}",
    "{}: uses {}, which is forbidden": "{}: 금지된 기능을 사용했습니다: {}",
    "line {}, token {}: expected {}, got the end of the output": (
        "{}번째 줄, {}번째 값({})이 나오기 전에 출력이 끝났습니다"
    ),
    "line {}, token {}: expected the end of the output, got {}": (
        "{}번째 줄, {}번째 값({})은 출력하지 않아야 합니다"
    ),
    "line {}, token {}: expected {}, got {}": "{}번째 줄, {}번째 값: 기대한 값 {}, 출력한 값 {}",
    "number {}: expected {}, got no more": "{}번째 수({})가 출력에 없습니다",
    "number {}: expected no more, got {}": "{}번째 수({})는 출력하지 않아야 합니다",
    "number {}: expected {}, got {}": "{}번째 수: 기대한 값 {}, 출력한 값 {}",
    "the output lacks {}": "출력에 다음 내용이 없습니다: {}",
    "the output does not match {}": "출력이 다음 패턴과 맞지 않습니다: {}",
    "exit status {}": "종료 코드 {}",
    "killed by {}": "{} 신호로 종료됨",
    "used more than {}": "{} 넘게 사용했습니다",
    "printed more than {}": "{} 넘게 출력했습니다",
    "over the limit of {} s, when run alone": "단독으로 실행해도 제한 시간 {}초를 넘겼습니다",
    "over the limit of {} s, even with twice the time": "제한 시간 {}초의 두 배를 넘겼습니다",
}


@functools.cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile("(.+?)".join(map(re.escape, english.split("{}")))), korean)
        for english, korean in _PHRASES.items()
    ]


def in_korean(text: str) -> str:
    for pattern, korean in _patterns():
        if len(text) < 1000 and (found := pattern.fullmatch(text)):
            return korean.format(*found.groups())
    return text
